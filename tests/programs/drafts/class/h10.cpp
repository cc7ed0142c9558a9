#include<iostream>
#include<cstring>
using namespace std;
char Map[8][8];
int mark[8][8];
int n,m,t;
int ans;
int mv[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
void dog(int x,int y,int now)
{
    if(ans==1) return;
    if(Map[x][y]=='D')
    {
        if(now==t) ans=1;
        return;
    }
    if(now>=t) return;
    for(int i=0;i<4;i++)
    {
        int X=x+mv[i][0],Y=y+mv[i][1];
        if(X>=0&&X<n&&Y>=0&&Y<m&&Map[X][Y]!='X'&&mark[X][Y]==0)
        {
            mark[X][Y]=1;
            dog(X,Y,now+1);
            mark[X][Y]=0;
        }
    }
}
int main()
{
    int i,j,p,q;
    while(cin>>n>>m>>t)
    {
        if(n==0) break;
        int xs=0;
        for(i=0;i<n;i++)
        {
            for(j=0;j<m;j++)
            {
                cin>>Map[i][j];
                if(Map[i][j]=='S') {p=i;q=j;}
                if(Map[i][j]=='X') xs++;
            }
        }
        memset(mark,0,sizeof(mark));
        mark[p][q]=1;
        ans=0;
        if(n*m-xs>t) dog(p,q,0);
        if(ans) cout<<"YES"<<endl;
        else cout<<"NO"<<endl;
    }
    return 0;
}
