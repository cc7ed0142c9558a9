#include<iostream>
#include<cmath>
#include<cstdlib>
using namespace std;
int mp[10][10];   //1表示墙 0表示路
int n,m,T,bx,by,fx,fy;
bool win;
int d[5]={0,1,0,-1,0};
void DFS(int x,int y,int s)
{
    if(x==fx&&y==fy)
    {
        if(s==T) win=true;
        return;
    }
    if(s+abs(x-fx)+abs(y-fy)>T) return;
    mp[x][y]=1;
    for(int i=0;i<4&&!win;i++)
        if(mp[x+d[i]][y+d[i+1]]==0)
            DFS(x+d[i],y+d[i+1],s+1);
    mp[x][y]=0;
}
int main()
{
    const int SIZE=7;
    while(cin>>n>>m>>T,n||m||T)
    {
        for(int i=0;i<SIZE;i++)    //外面围一圈墙
            for(int j=0;j<SIZE;j++)
                mp[i][j]=1;
        int sum=0;
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
            {
                char ch;
                cin>>ch;
                if(ch=='X') continue;
                mp[i][j]=0;
                sum++;
                if(ch=='S') {bx=i;by=j;}
                if(ch=='D') {fx=i;fy=j;}
            }
        win=false;
        if(sum>T&&(abs(bx-fx)+abs(by-fy)+T)%2==0) DFS(bx,by,0);
        if(win) cout<<"YES\n";
        else cout<<"NO\n";
    }
    return 0;
}
