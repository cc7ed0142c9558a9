#include<iostream>
#include<cstring>
#include<cstdlib>
using namespace std;
#define MAX 9
char room[MAX][MAX];
int sign[MAX][MAX];
int n,m,t,doorX,doorY;
int way[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
bool result;
void findWay(int x,int y,int count)
{
  if(room[x][y]=='D')
  {
    result=(count==t);
    return;
  }
  int least=abs(doorX-x)+abs(doorY-y);
  if(least>t-count || (t-count-least)%2==1)
    return;
  sign[x][y]=1;
  for(int k=0;k<4;k++)
  {
    int i=x+way[k][0],j=y+way[k][1];
    if(i>=0 && i<n && j>=0 && j<m && room[i][j]!='X' && sign[i][j]==0)
      findWay(i,j,count+1);
  }
  sign[x][y]=0;
}
int main()
{
  while(cin>>n>>m>>t && n!=0)
  {
    int dogX=0,dogY=0,wallNum=0;
    memset(sign,0,sizeof(sign));
    for(int i=0;i<n;i++)
      for(int j=0;j<m;j++)
      {
        cin>>room[i][j];
        if(room[i][j]=='S'){dogX=i;dogY=j;}
        else if(room[i][j]=='D'){doorX=i;doorY=j;}
        else if(room[i][j]=='X') wallNum++;
      }
    result=false;
    if(n*m-wallNum>t)
      findWay(dogX,dogY,0);
    if(result) cout<<"YES"<<endl;
    else cout<<"NO"<<endl;
  }
  return 0;
}
